"""The REST API and its OpenAPI schema."""

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["campaigns.api.authentication.BearerAuthentication"],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
    "DEFAULT_PARSER_CLASSES": ["rest_framework.parsers.JSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_METADATA_CLASS": None,
    "DEFAULT_SCHEMA_CLASS": "campaigns.api.schema.Operation",
    "EXCEPTION_HANDLER": "campaigns.api.problems.handle",
    "URL_FORMAT_OVERRIDE": None,
}

SPECTACULAR_SETTINGS = {
    "TITLE": "Wayside API",
    "DESCRIPTION": "Play and run campaigns from a program.",
    "VERSION": "1",
    "OAS_VERSION": "3.1.0",
    "TAGS": [{"name": "Campaigns"}, {"name": "Play"}],
    "POSTPROCESSING_HOOKS": [
        "campaigns.api.schema.add_commands",
        "campaigns.authoring.schema.add_clauses",
        "campaigns.api.schema.simplify_tuples",
    ],
    "SERVE_INCLUDE_SCHEMA": False,
    "SERVE_AUTHENTICATION": [],
}

// The API reference. Swagger UI's own start-up script is inline, which the content security policy forbids.

const reference = document.getElementById("reference");

SwaggerUIBundle({ domNode: reference, url: reference.dataset.schema, deepLinking: true, validatorUrl: null });

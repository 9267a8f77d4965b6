"""The language model, if the site has one."""

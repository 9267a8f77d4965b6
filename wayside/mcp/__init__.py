"""The MCP endpoint. Only `door` is loaded at the start, since the SDK is large and most sites never use it."""

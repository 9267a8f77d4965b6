"""The narrative description language: events as one audience perceived them. It is written, and never parsed."""

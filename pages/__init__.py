"""The pages that people use: getting in, and the table."""

"""The pages on which a hero is built, entered as written, levelled and printed."""

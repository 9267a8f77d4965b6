"""The kill drill: play goes on while the parts of a site are killed, and then nothing may be lost or doubled."""

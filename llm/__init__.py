"""Everything that talks to a language model, and what stands in for one."""

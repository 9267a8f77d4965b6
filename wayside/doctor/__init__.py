"""`manage doctor`: what is wrong with a site, and what to do. It changes nothing, and needs nothing to be working."""

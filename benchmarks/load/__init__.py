"""Many tables at once, on two web processes: how long a command takes, how many are sustained, and memory."""

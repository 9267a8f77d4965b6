"""What an author writes, in a pack or at the desk. One model of it gives its checks, its form and its routes."""

"""Those who travel with the heroes: companions, and summoned creatures."""

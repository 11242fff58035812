"""What goes with the players from field to field: astronaut, bag, mining, and their purse."""

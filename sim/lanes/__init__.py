"""Works out each wave's path and addresses."""

"""The screens. Each says where it wants to go; ``flow`` alone decides what opens."""

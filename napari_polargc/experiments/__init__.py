"""The experiments of the PolarNet and hemosiderophage papers."""

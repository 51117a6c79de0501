"""Reading images and datasets, and packing arrays for storage."""

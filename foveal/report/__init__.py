"""A run's results as people see them: its summary, its report, and pictures of its evidence."""

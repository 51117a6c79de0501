"""Plans a run's work, sends it to the workers, and sends again what was lost."""

"""What Foveal stores: SQL tables, the work ledger and the artifact store."""

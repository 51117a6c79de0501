"""What Foveal stores: the SQL tables and their queries, the work ledger, and the store of files."""

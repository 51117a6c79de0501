"""From folders and tables to patients, volumes and scans, and the audit of these."""

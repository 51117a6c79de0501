"""Measuring the retina: lines and lesions on B-scans, and thickness and volumes from them."""

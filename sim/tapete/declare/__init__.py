"""What users declare: strategies, tips, facts and games. Each is checked here and entered in `tapete.plugins`."""

"""Tables from files, and what each kind of table means."""

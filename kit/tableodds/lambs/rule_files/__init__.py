"""The TOML rule file: ours, and how any is read, checked and changed."""

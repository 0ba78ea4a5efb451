"""Hand-ins, their marks, and the gradebook with its exports."""

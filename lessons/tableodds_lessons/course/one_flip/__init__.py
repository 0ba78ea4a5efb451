"""Will this flip help? One flip, and equally likely outcomes."""

"""What makes Python into machine code, and what that code may use."""

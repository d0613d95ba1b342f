"""The read-only tools that an agent gets, and the one that ends its rollout."""

"""The LLM writer: from a description of a persona to a story, in stages."""

"""What moderators work with: who they are, reports, sanctions, and the log of their acts."""

"""The teacher's side: class lists, marks, paper, the site and the live room."""

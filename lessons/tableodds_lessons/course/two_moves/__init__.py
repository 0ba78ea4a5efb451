"""Where does Martin land after two moves? Compound events, with tables and trees."""

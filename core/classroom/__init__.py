"""Many students' lessons at once, stored so that nothing is lost."""

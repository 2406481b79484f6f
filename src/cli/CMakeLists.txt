# The wolfe program, on the public header alone.

interface Event {}

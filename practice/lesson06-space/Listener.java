interface Listener<E> {
  void hear(E event);
}

import java.util.ArrayList;
import java.util.List;

class EventBus {
  private final List<Listener<Event>> listeners = new ArrayList<>();

  <E extends Event> void subscribe(Class<E> kind, Listener<E> listener) {
    listeners.add(
        event -> {
          if (kind.isInstance(event)) {
            listener.hear(kind.cast(event));
          }
        });
  }

  void publish(Event event) {
    for (Listener<Event> listener : listeners) {
      listener.hear(event);
    }
  }
}


import {
  to = random_id.a
  id = "p-9hUg"
}

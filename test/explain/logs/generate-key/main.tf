
import {
  to = random_id.a["x"]
  id = "p-9hUg"
}

// An exported page holds its player packed, to be small. This unpacks and runs it.

import { provided } from "../loader.js";

provided("player.js");

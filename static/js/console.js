import { screenOf } from "./live.js";
import { takeRemote } from "./remote.js";

takeRemote(screenOf("#console"));

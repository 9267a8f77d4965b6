import "./composer.js";
import "./countdown.js";
import "./fight.js";
import "./handouts.js";
import "./journal.js";
import "./keyboard.js";
import "./map.js";
import "./orders.js";
import "./passages.js";
import "./reports.js";
import "./rewind.js";
import "./running.js";
import "./shortcuts.js";
import "./status.js";
import "./tabs.js";
import "./updates.js";
import { connect } from "./socket.js";

connect();

// What every page loads. A puzzle's own script adds only how its board is touched.
import "./definitions.js";
import "./files.js";
import "./forms.js";
import "./links.js";
import "./solving.js";
import "./screen.js";
import "./zoom.js";

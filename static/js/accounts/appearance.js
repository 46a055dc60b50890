import { appearanceFields } from "../lib/appearance.js";
import { fill, find } from "../lib/dom.js";

fill(find("#appearance-fields"), appearanceFields());

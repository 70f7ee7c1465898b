import "./console.js";
import "./phone.js";

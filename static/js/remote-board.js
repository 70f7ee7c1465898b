// The board on a student's own screen follows the lesson, and each new step starts at its top.

import { screenOf } from "./live.js";

const board = screenOf("#remote-board");
const currentStep = () => board.find("#remote-board")?.dataset.boardStep;
let step = currentStep();

board.onPaint = () => {
  if (step !== currentStep()) scrollTo(0, 0);
  step = currentStep();
};

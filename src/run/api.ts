// Every operation on runs. The library exports them all, and each command is a thin layer over one.
export * from "./operations/keeping.js";
export * from "./operations/playing.js";
export {
  forecastQuiz,
  type ListedQuestion,
  type QuizOptions,
  quiz,
  quizQuestions,
} from "./operations/quizzing.js";
export * from "./operations/reading.js";
export * from "./operations/replaying.js";
export * from "./operations/trying.js";

/**
 * Wrong solutions in the style of a student, for the checker's tests. They are model-written and
 * share no code with the catalogue of mistakes. Each comment gives the bug away.
 */
package judge.students;

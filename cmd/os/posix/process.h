/* Signals, for the other files of this directory. */
#ifndef CMD_POSIX_PROCESS_H
#define CMD_POSIX_PROCESS_H

#include <signal.h>
#include <stdbool.h>

/* A call that the signal breaks into fails with EINTR. */
void set_handler(int number, void (*handler)(int));
bool has_default_action(int number);
/* Does now what the signal does by default, which stays its action. */
void act_by_default(int number);
void block_signals(sigset_t *before);
/* Whether an interrupt has waited long enough for a write to finish. */
bool grace_is_over(void);

#endif

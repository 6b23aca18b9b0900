#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

#include "cmd/os/os.h"
#include "cmd/os/posix/process.h"

static int terminal = -1;
static struct termios usual_mode, silent_mode;
static sigset_t caught;
static const char *_Atomic question = "";

/* Lets the signal do what it would have done, with echo on. After a stop, the question is put again. */
static void on_signal(int number)
{
    int saved_errno = errno;
    tcsetattr(terminal, TCSAFLUSH, &usual_mode);
    act_by_default(number);
    set_handler(number, on_signal);
    tcsetattr(terminal, TCSAFLUSH, &silent_mode);
    (void)os_terminal_show(question);
    errno = saved_errno;
}

/* Leaves out those that do nothing by default, and those that stop a background job, whose terminal is not
 * its own to set. */
static bool ends_or_suspends(int number)
{
    static const int others[] = {SIGKILL, SIGSTOP, SIGCHLD, SIGCONT, SIGURG, SIGWINCH, SIGTTIN, SIGTTOU};
    for (size_t i = 0; i < sizeof others / sizeof *others; i++)
        if (number == others[i])
            return false;
    return has_default_action(number);
}

os_file os_terminal_open(void)
{
    int opened = open("/dev/tty", O_RDWR | O_NOCTTY);
    if (opened < 0) {
        errno = ENXIO;
        return OS_NO_FILE;
    }
    /* A background job stops in tcdrain until it is in front, so the mode is not a line editor's. */
    if (tcdrain(opened) != 0 || tcgetattr(opened, &usual_mode) != 0)
        return OS_NO_FILE;
    terminal = opened;
    silent_mode = usual_mode;
    silent_mode.c_lflag = (usual_mode.c_lflag & ~(tcflag_t)(ECHO | ECHONL)) | ICANON;
    silent_mode.c_iflag |= ICRNL;
#ifdef IUTF8
    /* Without it, erasing a letter of two bytes would leave one behind. */
    silent_mode.c_iflag |= IUTF8;
#endif

    sigemptyset(&caught);
    for (int number = 1; number < NSIG; number++) {
        if (ends_or_suspends(number)) {
            sigaddset(&caught, number);
            set_handler(number, on_signal);
        }
    }
    return tcsetattr(terminal, TCSAFLUSH, &silent_mode) == 0 ? terminal : OS_NO_FILE;
}

bool os_terminal_show(const char *text)
{
    question = text;
    return os_write_all(terminal, text, strlen(text));
}

void os_terminal_close(void)
{
    if (terminal < 0)
        return;
    tcsetattr(terminal, TCSAFLUSH, &usual_mode);
    for (int number = 1; number < NSIG; number++)
        if (sigismember(&caught, number) == 1)
            set_handler(number, SIG_DFL);
    close(terminal);
    terminal = -1;
}

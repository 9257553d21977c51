// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * One transform, used at once by threads and softirqs on two CPUs, while hard
 * interrupts call exported functions. The threads are those of a user process,
 * so that its vector registers are live. Their test goes on until each kind of
 * collision has happened often enough, and then again under another key.
 */

#include <asm/irq_regs.h>
#include <asm/simd.h>
#include <linux/hrtimer.h>
#include <linux/interrupt.h>
#include <linux/kallsyms.h>
#include <linux/proc_fs.h>
#include <linux/slab.h>

#include "contention.h"
#include "random.h"
#include "message.h"

#define PATIENCE (120 * HZ)

/* An emulator's timer is hardly finer. */
#define SHORT_NS (100 * NSEC_PER_USEC)

enum tally {
	TURNS,
	IN_CORE, /* hard interrupts that landed in a core of the tiers */
	IN_USER, /* and in user space */
	SOFTIRQS,
	AT_ONCE, /* a softirq's request, and a thread's on the other CPU */
	REFUSED, /* softirqs that found the vector registers taken */
	TALLIES
};

static const struct {
	const char *name;
	int goal; /* for each key */
} tallies[] = {
	[TURNS] = { "turns" },	      [IN_CORE] = { "in_core", 8 },
	[IN_USER] = { "in_user", 2 }, [SOFTIRQS] = { "softirqs", 8 },
	[AT_ONCE] = { "at_once", 2 }, [REFUSED] = { "refused" },
};

/* The first job is a thread's, and owns the transform. */
enum {
	FIRST_SOFTIRQ_JOB = CONTENTION_THREADS,
	FIRST_HARDIRQ_JOB = FIRST_SOFTIRQ_JOB + CONTENTION_CPUS,
	JOBS = FIRST_HARDIRQ_JOB + CONTENTION_CPUS
};

/* A message that is prepared once for each key, and performed over and over. */
struct job {
	struct rig rig;
	struct script script;
	struct site *site;
	bool performed;
};

/* What goes on at one CPU. */
struct site {
	struct crowd *crowd;
	struct site *other;
	struct job *softirq_job, *hardirq_job;
	struct hrtimer timer;
	struct tasklet_struct tasklet;
	atomic_t thread_requests, softirq_requests; /* under way */
	char symbol[KSYM_SYMBOL_LEN];
};

struct crowd {
	struct rw_semaphore lock; /* a turn reads, and a change of key writes */
	struct job jobs[JOBS];
	struct site sites[CONTENTION_CPUS];
	const struct context *context;
	char tiers[64];
	atomic_t counts[TALLIES];
	unsigned int keys_used;
	unsigned long deadline;
	int status; /* an error, or CONTENTION_FINISHED, ends the test */
};

static void count(struct crowd *crowd, enum tally tally, bool happened)
{
	if (happened)
		atomic_inc(&crowd->counts[tally]);
}

static void perform(struct job *job, const char *where)
{
	struct crowd *crowd = job->site->crowd;

	if (READ_ONCE(crowd->status))
		return;
	if (message_perform(&job->script, &job->rig)) {
		pr_err("that was in a %s\n", where);
		WRITE_ONCE(crowd->status, -EIO);
	}
	WRITE_ONCE(job->performed, true);
}

/* A core's name is weft_NAME_TIER, and it runs in no place but a section. */
static bool is_in_core(struct site *site, unsigned long address)
{
	const char *tier = site->crowd->tiers;
	size_t name_len;

	sprint_symbol_no_offset(site->symbol, address);
	if (!strstarts(site->symbol, "weft_"))
		return false;
	name_len = strcspn(site->symbol, " ");

	for (size_t len; *tier; tier += len + !!tier[len]) {
		len = strcspn(tier, ",");
		if (len < name_len &&
		    !memcmp(site->symbol + name_len - len, tier, len))
			return true;
	}
	return false;
}

static enum hrtimer_restart serve_hardirq(struct hrtimer *timer)
{
	struct site *site = container_of(timer, struct site, timer);
	struct pt_regs *regs = get_irq_regs();

	if (regs && user_mode(regs))
		count(site->crowd, IN_USER, true);
	else if (regs)
		count(site->crowd, IN_CORE,
		      is_in_core(site, instruction_pointer(regs)));

	/* Either may be the first to want the registers. */
	if (random_below(4))
		perform(site->hardirq_job, "hard interrupt");
	tasklet_schedule(&site->tasklet);
	return HRTIMER_NORESTART;
}

static void serve_softirq(struct tasklet_struct *tasklet)
{
	struct site *site = from_tasklet(site, tasklet, tasklet);

	count(site->crowd, SOFTIRQS, in_serving_softirq());
	count(site->crowd, REFUSED, !may_use_simd());
	perform(site->softirq_job, "softirq");
}

/* Only threads start the timer, so that interrupts cannot starve them. */
static void interrupt_within(struct site *site, u32 ns)
{
	if (!hrtimer_active(&site->timer))
		hrtimer_start(&site->timer, random_below(ns),
			      HRTIMER_MODE_REL_PINNED_HARD);
}

static struct job *job_of(struct subject *subject)
{
	return container_of(subject, struct job, rig.subject);
}

static int call_from_thread(struct subject *subject, struct test_request *req)
{
	struct job *job = job_of(subject);
	struct site *site = job->site;
	int result;

	interrupt_within(site, 2 * SHORT_NS);
	atomic_inc(&site->thread_requests);
	count(site->crowd, AT_ONCE,
	      atomic_read(&site->other->softirq_requests));

	/* One that leaves its input is repeated until the interrupt hits it. */
	do {
		memcpy(req->iv, job->script.iv, subject->alg->iv_size);
		result = site->crowd->context->call(subject, req);
	} while (job->script.message.placement == SEPARATE &&
		 hrtimer_is_queued(&site->timer) && !need_resched());

	atomic_dec(&site->thread_requests);
	return result;
}

static int call_from_softirq(struct subject *subject, struct test_request *req)
{
	struct site *site = job_of(subject)->site;
	int result;

	atomic_inc(&site->softirq_requests);
	count(site->crowd, AT_ONCE, atomic_read(&site->other->thread_requests));
	result = subject->call(subject, req);
	atomic_dec(&site->softirq_requests);
	return result;
}

static int call_from_hardirq(struct subject *subject, struct test_request *req)
{
	return subject->call(subject, req);
}

static const struct context from_thread = { "thread", call_from_thread };
static const struct context from_softirq = { "softirq", call_from_softirq };
static const struct context from_hardirq = { "hardirq", call_from_hardirq };

static void quiesce(struct crowd *crowd)
{
	for (int i = 0; i < CONTENTION_CPUS; i++) {
		hrtimer_cancel(&crowd->sites[i].timer);
		tasklet_kill(&crowd->sites[i].tasklet);
	}
}

/* No request may run on a transform while it gets a key. */
static int change_key(struct crowd *crowd)
{
	int err = 0;

	for (int i = 0; !err && i < JOBS; i++) {
		struct job *job = &crowd->jobs[i];
		const struct algorithm *alg = job->rig.subject.alg;
		bool in_thread = i < FIRST_SOFTIRQ_JOB;
		/* Long enough for Poly1305 to take the vector registers. */
		struct message message = random_message(
			&job->rig, random_below(2) ? CUT_RANDOM : CUT_NOWHERE,
			SZ_512 + random_below(in_thread ? 6000 : SZ_512));

		/* One thread at each CPU may work in place. */
		if (i < CONTENTION_THREADS - CONTENTION_CPUS)
			message.placement = SEPARATE;
		/* Going without a key would take another transform. */
		if (alg->max_key_len)
			message.key_len = 1 + random_below(alg->max_key_len);
		if (i && i < FIRST_HARDIRQ_JOB)
			message.same_key_as = &crowd->jobs[0].script;
		message.may_sleep = in_thread && random_below(2) &&
				    crowd->context == context_find("task");

		job->performed = false;
		err = message_prepare(&job->script, &job->rig, message);
	}
	crowd->keys_used++;
	crowd->deadline = jiffies + PATIENCE;
	return err;
}

static bool is_met(const struct crowd *crowd, enum tally tally)
{
	return atomic_read(&crowd->counts[tally]) >=
		       tallies[tally].goal * crowd->keys_used ||
	       (tally == AT_ONCE && num_online_cpus() == 1);
}

static bool goals_are_met(const struct crowd *crowd)
{
	for (int i = 0; i < JOBS; i++)
		if (!READ_ONCE(crowd->jobs[i].performed))
			return false;
	for (int i = 0; i < TALLIES; i++)
		if (!is_met(crowd, i))
			return false;
	return true;
}

static void move_on(struct crowd *crowd)
{
	quiesce(crowd);
	if (crowd->status || !goals_are_met(crowd))
		return;
	if (crowd->keys_used > test_rounds())
		crowd->status = CONTENTION_FINISHED;
	else
		crowd->status = change_key(crowd);
}

static long take_turn(struct file *file, unsigned int command,
		      unsigned long thread)
{
	struct crowd *crowd = file->private_data;
	struct job *job;
	bool met, linger;

	if (command != CONTENTION_TAKE_TURN || thread >= CONTENTION_THREADS)
		return -EINVAL;
	job = &crowd->jobs[thread];

	down_read(&crowd->lock);
	perform(job, "thread");
	count(crowd, TURNS, true);
	met = goals_are_met(crowd);
	if (!met && time_after(jiffies, crowd->deadline))
		cmpxchg(&crowd->status, 0, -ETIMEDOUT);
	linger = !is_met(crowd, IN_USER) || !random_below(8);
	if (linger)
		interrupt_within(job->site, 4 * SHORT_NS);
	up_read(&crowd->lock);

	if (met) {
		down_write(&crowd->lock);
		move_on(crowd);
		up_write(&crowd->lock);
	}
	return READ_ONCE(crowd->status) ?:
		       linger		? CONTENTION_LINGER :
					  CONTENTION_GO_ON;
}

static void close_subjects(struct crowd *crowd)
{
	crowd->status = -ENOENT;
	quiesce(crowd);
	for (int i = JOBS; i--;)
		rig_close(&crowd->jobs[i].rig);
}

static int start(struct crowd *crowd, const char *command)
{
	char subject[64], context[16], intruder[64];
	struct job *jobs = crowd->jobs;
	int err;

	close_subjects(crowd);
	if (sscanf(command, "%63s %15s %63s %63s", subject, context,
		   crowd->tiers, intruder) != 4)
		return -EINVAL;
	crowd->context = context_find(context);
	/* The crypto API is not for hard interrupts. */
	if (!crowd->context || strstr(intruder, "-weft-"))
		return -EINVAL;

	test_seed(subject);
	memset(crowd->counts, 0, sizeof(crowd->counts));
	crowd->keys_used = 0;
	err = rig_open(&jobs[0].rig, subject);
	for (int i = 1; !err && i < JOBS; i++)
		err = i < FIRST_HARDIRQ_JOB ?
			      rig_share(&jobs[i].rig, &jobs[0].rig) :
			      rig_open(&jobs[i].rig, intruder);
	crowd->status = err ?: change_key(crowd);
	return crowd->status;
}

static ssize_t write_command(struct file *file, const char __user *buffer,
			     size_t len, loff_t *position)
{
	struct crowd *crowd = file->private_data;
	char *command = memdup_user_nul(buffer, min(len, PAGE_SIZE));
	int err;

	if (IS_ERR(command))
		return PTR_ERR(command);
	down_write(&crowd->lock);
	err = start(crowd, command);
	up_write(&crowd->lock);
	kfree(command);
	return err ?: len;
}

static ssize_t read_tallies(struct file *file, char __user *buffer, size_t size,
			    loff_t *position)
{
	struct crowd *crowd = file->private_data;
	char text[TALLIES * 24];
	int len = 0;

	for (int i = 0; i < TALLIES; i++)
		len += scnprintf(text + len, sizeof(text) - len, "%s=%d ",
				 tallies[i].name,
				 atomic_read(&crowd->counts[i]));
	return simple_read_from_buffer(buffer, size, position, text, len);
}

static int free_crowd(struct inode *inode, struct file *file)
{
	struct crowd *crowd = file->private_data;

	close_subjects(crowd);
	for (int i = 0; i < JOBS; i++)
		rig_free_buffers(&crowd->jobs[i].rig);
	kvfree(crowd);
	return 0;
}

static void init_site(struct crowd *crowd, int cpu)
{
	struct site *site = &crowd->sites[cpu];

	site->crowd = crowd;
	site->other = &crowd->sites[(cpu + 1) % CONTENTION_CPUS];
	site->softirq_job = &crowd->jobs[FIRST_SOFTIRQ_JOB + cpu];
	site->hardirq_job = &crowd->jobs[FIRST_HARDIRQ_JOB + cpu];
	tasklet_setup(&site->tasklet, serve_softirq);
	/* Without HARD, PREEMPT_RT would run it in a thread. */
	weft_hrtimer_setup(&site->timer, serve_hardirq, CLOCK_MONOTONIC,
			   HRTIMER_MODE_REL_PINNED_HARD);
}

static int alloc_crowd(struct inode *inode, struct file *file)
{
	struct crowd *crowd = kvzalloc(sizeof(*crowd), GFP_KERNEL);
	int err = 0;

	if (!crowd)
		return -ENOMEM;
	file->private_data = crowd;
	init_rwsem(&crowd->lock);
	crowd->status = -ENOENT;
	for (int cpu = 0; cpu < CONTENTION_CPUS; cpu++)
		init_site(crowd, cpu);

	for (int i = 0; !err && i < JOBS; i++) {
		struct job *job = &crowd->jobs[i];

		job->site = &crowd->sites[i % CONTENTION_CPUS];
		job->rig.context = i < FIRST_SOFTIRQ_JOB ? &from_thread :
				   i < FIRST_HARDIRQ_JOB ? &from_softirq :
							   &from_hardirq;
		err = rig_alloc_buffers(&job->rig);
	}
	if (err)
		free_crowd(inode, file);
	return err;
}

static const struct proc_ops contention_ops = {
	.proc_open = alloc_crowd,
	.proc_release = free_crowd,
	.proc_write = write_command,
	.proc_ioctl = take_turn,
	.proc_read = read_tallies,
};

int contention_init(void)
{
	return proc_create(CONTENTION_FILE, 0600, NULL, &contention_ops) ?
		       0 :
		       -ENOMEM;
}

void contention_exit(void)
{
	remove_proc_entry(CONTENTION_FILE, NULL);
}
